from packs import played


def mark_played(questions):
    played.mark([(question.pk, question.key) for question in questions])
