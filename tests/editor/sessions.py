"""What a host does in the editor, and the shapes of pack that it is tried on."""

# The rounds, themes and questions of a pack of about so many questions.
SHAPES = {
    "many_rounds": lambda size: (size // 30, 6, 5),
    "many_themes": lambda size: (1, size // 5, 5),
    "long_themes": lambda size: (1, 5, size // 5),
}


def session(at, get, post):
    """Yields the name of each request once it is made, and leaves the pack in the same shape.

    `get` gives a page's text, and `post` a reply's JSON, even that of a conflict.
    """
    for level in ("pack", "round", "theme", "question"):
        get(page := f"/editor/{level}s/{at[level]}")
        yield f"{level}_page"
    get(f"{page}/preview")
    yield "preview"

    save = f"/editor/items/{at['item']}/save"
    stale = post(save, {"field": "text", "value": "", "seen": ""})
    yield "conflict"
    post(save, {"field": "text", "value": f"{stale['theirs']}?", "seen": stale["stamp"]})
    yield "autosave"
    get(page)
    yield "page_after_autosave"

    places = {"round": at["round_index"], "theme": 1, "question": 2}
    for (level, index), parent in zip(places.items(), ("pack", "round", "theme"), strict=True):
        for there in (index + 1, index):
            post(f"/editor/{level}s/{at[level]}/move", {"index": there})
            yield f"move_{level}"
        added = post(f"/editor/{parent}s/{at[parent]}/add", {"add": ""})["page"]
        yield f"add_{level}"
        if level == "question":
            post(f"{added}/move", {"parent": at["neighbour"], "index": 100_000})
            yield "move_to_another_theme"
        post(f"{added}/remove", {"remove": ""})
        yield f"delete_{level}"
