"""Media that a pack links to. The server fetches it, since an address may give the answer away."""
