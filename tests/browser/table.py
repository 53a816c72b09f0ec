"""A table in real browsers. `party` is the fixture, which watches for errors."""

from playwright.sync_api import expect

from tests.browser.party import PHONE, SMALL_TV, type_name


class Table:
    def __init__(self, party, game):
        self.party, self.game = party, game
        self.phones = {}
        self.code = self.owner = self.tv = None

    def open(self, name, viewport=PHONE, private=False, **options):
        phone = self.owner = self.party.device(viewport, has_touch=True, is_mobile=True, **options)
        phone.goto(f"{self.party.url}/tables")
        phone.locator(f"#game-{self.game} [href$=new]").click()
        phone.locator("#name").fill(name)
        phone.locator("[name=private]").set_checked(private)
        phone.locator("form.card > button").click()
        self._arrive(phone, name)
        self.code = self.party.code = phone.locator("[data-code]").get_attribute("data-code")
        return phone

    def sit(self, name, viewport=PHONE, **options):
        """Or watch, if no seat is free."""
        phone = self.party.scan(viewport, **options)
        type_name(phone, name)
        return self._arrive(phone, name)

    def add_bot(self, level):
        chairs = self.owner.locator("#chairs .chair:not(.ghost)")
        before = chairs.count()
        self.owner.locator(f"#add-bots [data-command*={level}]").click()
        expect(chairs).to_have_count(before + 1)

    def switch_on_tv(self, viewport=SMALL_TV, **options):
        self.tv = self.party.device(viewport, **options)
        self.tv.goto(f"{self.party.url}/board/{self.code}")
        expect(self.tv.locator(".table-stage > *").first).to_be_visible()
        return self.tv

    def administer(self):
        host = self.party.host or self.party.sign_in()
        host.goto(f"{self.party.url}/host/{self.code}")
        expect(host.locator("#desk")).to_be_visible()
        return host

    def ready(self):
        """Everyone seated confirms, and the game begins."""
        seated = [one for one in self.phones.values() if not one.locator("#me .mate").count()]
        for phone in seated:
            phone.locator("#ready").click()
        for phone in seated:
            expect(phone.locator("#me")).to_have_attribute("data-playing", "")

    def _arrive(self, phone, name):
        expect(phone.locator("#me .name")).to_have_text(name)
        self.phones[name] = phone
        return phone
