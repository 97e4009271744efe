"""The local web app. It holds no rule: each call asks the layers below, and `web/` draws."""
