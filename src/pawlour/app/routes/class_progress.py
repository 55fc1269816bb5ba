"""What a teacher learns of her class, on the screen and on paper."""

from pawlour.app.routing import Routes

routes = Routes()
