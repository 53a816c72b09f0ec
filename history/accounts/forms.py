from typing import Any

from allauth.account import forms as allauth
from django import forms
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from history.accounts import nicknames, users
from history.accounts.models import Account

TAKEN = _("This nickname is taken. Choose another.")


def _free_nickname(typed: str, owner: int | None = None) -> str:
    nickname = nicknames.checked(typed)
    holder = Account.objects.filter(key=nicknames.key(nickname)).first()
    if holder and holder.pk != owner:
        raise forms.ValidationError(TAKEN)
    return nickname


class NicknameForm(forms.ModelForm):  # type: ignore[type-arg]
    # The length is checked once the text is normalised.
    nickname = forms.CharField(label=_("Nickname"))

    class Meta:
        model = Account
        fields = ["nickname"]

    def clean_nickname(self) -> str:
        return _free_nickname(self.cleaned_data["nickname"], self.instance.pk)


class SignupForm(allauth.SignupForm):  # type: ignore[misc]
    """What allauth calls the user name is the nickname."""

    def clean_username(self) -> str:
        return _free_nickname(self.cleaned_data["username"])

    def save(self, request: HttpRequest) -> User:
        user = users.new_guest()
        # The hash is slow, and a transaction holds up every room.
        user.set_password(self.cleaned_data["password1"])
        with transaction.atomic():
            user.save()
            Account.objects.create(user=user, nickname=self.cleaned_data["username"])
        return user


class LoginForm(allauth.LoginForm):  # type: ignore[misc]
    def user_credentials(self) -> dict[str, Any]:
        username = users.username_for(self.cleaned_data["login"])
        return {"username": username, "password": self.cleaned_data["password"]}


class EmailForm(forms.Form):
    email = forms.EmailField(max_length=254)

    def clean_email(self) -> str:
        return str(self.cleaned_data["email"]).lower()
