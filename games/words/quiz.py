"""The engines' codes, in words."""

from django.utils.translation import gettext_lazy as _

REFUSALS = {
    "quiz": {
        "bet_out_of_range": _("A bet is from 1 up to the player's score."),
        "bid_above_score": _("A bid cannot be more than the player's score."),
        "bid_too_low": _("That bid is too low."),
        "captain_only": _("That is for your captain to decide."),
        "cat_must_be_given_away": _("This cat must go to another player."),
        "cell_is_played": _("That question has been played."),
        "host_only": _("Only the host can do that."),
        "no_hint": _("That player has no hint to spend."),
        "no_host": _("Nobody hosts this game, so it goes on by itself."),
        "no_players": _("Wait for at least one player."),
        "not_your_move": _("It is another player's move."),
        "only_all_in": _("Only a higher all-in beats an all-in."),
        "opener_must_bid": _("Whoever opened the auction must bid."),
        "out_of_this_question": _("That player is not in this question."),
        "price_not_offered": _("That price is not on offer."),
        "swap_with_another": _("Pick another player to swap with."),
        "theme_is_gone": _("That theme is already struck out."),
        "unreadable_reply": _("That is not an answer of the kind this question takes."),
        "wait_for_appeals": _("Wait: a reply may still be appealed or voted on."),
    },
}

UNDO_LABELS = {
    "quiz": {
        "all_in": _("all-in (%(name)s)"),
        "answer_shown": _("showing the answer"),
        "bet": _("bet (%(name)s)"),
        "bid": _("bid (%(name)s)"),
        "called_on": _("press (%(name)s)"),
        "cat_given": _("giving the cat (%(name)s)"),
        "cat_priced": _("the cat's price (%(name)s)"),
        "cell_opened": _("opening the question"),
        "cell_restored": _("restoring a question"),
        "chose": _("reply (%(name)s)"),
        "configured": _("change of settings"),
        "everyone_let_in": _("letting everyone play"),
        "game_started": _("start of the game"),
        "handed_in": _("written answer (%(name)s)"),
        "hint_spent": _("spending a hint (%(name)s)"),
        "jumped_to_final": _("jump to the final"),
        "jumped_to_results": _("jump to the results"),
        "opened": _("opening the buzzer"),
        "passed": _("pass (%(name)s)"),
        "question_shown": _("showing the question"),
        "revealed": _("revealing an answer (%(name)s)"),
        "right": _("“right” (%(name)s)"),
        "round_ended": _("end of the round"),
        "round_started": _("start of the round"),
        "score_set": _("score edit (%(name)s)"),
        "stopped_waiting": _("“don't wait”"),
        "struck": _("striking a theme (%(name)s)"),
        "swapped": _("swap (%(name)s)"),
        "time_added": _("extra time"),
        "turn_given": _("giving the turn (%(name)s)"),
        "withdrawn": _("withdrawing the question"),
        "wrong": _("“wrong” (%(name)s)"),
    },
}

BOT_LEVELS = {
    "easy": _("Easy bot"),
    "medium": _("Medium bot"),
    "hard": _("Hard bot"),
    "smart": _("Smart bot"),
    "perfect": _("Perfect bot"),
    "novice": _("Novice bot"),
    "amateur": _("Amateur bot"),
    "pro": _("Pro bot"),
    "master": _("Master bot"),
}

MODIFIER_NAMES = {
    "flip": _("Flip"),
    "jackpot": _("Jackpot"),
    "dud": _("Dud"),
    "robbery": _("Robbery"),
    "double": _("Double"),
    "generosity": _("Generosity"),
    "hint": _("Hint"),
    "swap": _("Swap"),
}

MODIFIER_EFFECTS = {
    "flip": _("The score changes sign"),
    "jackpot": _("2000 points, just like that"),
    "dud": _("Nothing happens at all"),
    "robbery": _("500 points from the best of the others"),
    "double": _("The score doubles, a debt too"),
    "generosity": _("Lose 500, and everyone else gains 500"),
    "hint": _("One hint from the host, whenever you ask"),
    "swap": _("Trade scores with a player of your choice"),
}

UNHOSTED_EFFECTS = MODIFIER_EFFECTS | {"hint": _("The first letter of an answer, when you ask")}
