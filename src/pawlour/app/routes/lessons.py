"""A class's lesson: what its teacher starts, and what its pupils then do."""

from pawlour.app.routing import Routes

routes = Routes()
