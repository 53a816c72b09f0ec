from packs import played
from packs.editing import autosave
from packs.editing.nodes import level_of


def mark_played(questions):
    played.mark([(question.pk, question.key) for question in questions])


def save(host, node, field, value):
    """As the editor does when the host has typed."""
    typed = {"field": field, "value": value, "seen": autosave.stamp(node, field)}
    assert host.post(f"/editor/{level_of(node)}s/{node.pk}/save", typed).status_code == 200
