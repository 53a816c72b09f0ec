"""The template tags of Preferans, loaded as `preferans.cards` and so on."""
