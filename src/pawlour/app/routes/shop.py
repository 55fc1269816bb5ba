"""Ordering the files for a print shop. A request's body is the cover picture, if there is one."""

from typing import Annotated

from pydantic import BaseModel, Field

from pawlour.app.access import Visitor
from pawlour.app.http import Response, nothing_here, saved_as
from pawlour.app.peers import SHOP
from pawlour.app.routes.games import ChosenRules
from pawlour.app.routes.invitations import need_server
from pawlour.app.routing import Routes
from pawlour.app.services import Services
from pawlour.app.shop_orders import Making, Upload
from pawlour.engine.refusal import Refusal
from pawlour.i18n import _, current_language
from pawlour.printing.branding import MAX_COVER_BYTES, Branding
from pawlour.printing.shop.order import USUAL_THICKNESS, Order
from pawlour.printing.shop.sizes import AS_DRAWN

routes = Routes(at=SHOP)


class ShopForm(BaseModel):
    card_size: str = AS_DRAWN
    thickness: float = USUAL_THICKNESS
    title: str = ""
    credit: str = ""
    filename: str = ""  # The cover's.
    seed: Annotated[int, Field(ge=0, le=10**9)] = 0

    def order(self, rules: ChosenRules) -> Order:
        branding, language = Branding(self.title, self.credit), current_language()
        return Order(rules.load(), branding, self.card_size, self.thickness, language, self.seed)

    def cover(self, body: bytes) -> Upload | None:
        return Upload(body, self.filename or "?") if body or self.filename else None


class ShopCheck(BaseModel):
    components: list[str]
    warnings: list[str]


class ShopProgress(ShopCheck):
    id: str
    made: int  # How many of the components.
    is_ready: bool
    failure: str


@routes.add("POST", "/api/games/{name}/shop/check", is_slow=True, max_body=MAX_COVER_BYTES, at=None)
async def check_shop_order(
    app: Services, visitor: Visitor, body: bytes, rules: ChosenRules, form: ShopForm
) -> ShopCheck:
    """What would be made, and which pictures are too coarse for it."""
    need_server(app)
    checked = await app.shop.check(visitor.browser, form.order(rules), form.cover(body))
    return ShopCheck(components=checked.names, warnings=checked.warnings)


@routes.add("POST", "/api/games/{name}/shop", status=201, is_slow=True, max_body=MAX_COVER_BYTES)
async def start_shop_order(
    app: Services, visitor: Visitor, body: bytes, rules: ChosenRules, form: ShopForm
) -> ShopProgress:
    """Starts to make the files, in place of any that this browser ordered before."""
    need_server(app)
    return _progress(await app.shop.start(visitor.browser, form.order(rules), form.cover(body)))


@routes.add("GET", "/api/shop/{order_id}")
async def read_shop_order(app: Services, visitor: Visitor, order_id: str) -> ShopProgress:
    return _progress(app.shop.find(visitor.browser, order_id))


@routes.add("DELETE", "/api/shop/{order_id}", status=204)
async def cancel_shop_order(app: Services, visitor: Visitor, order_id: str) -> None:
    app.shop.drop(app.shop.find(visitor.browser, order_id).id)


@routes.add("GET", "/api/shop/{order_id}/proofs/{index}")
async def read_proof(app: Services, visitor: Visitor, order_id: str, index: int) -> Response:
    """A JPEG of a component's pages, with the cut and the safe zone drawn in."""
    proofs = app.shop.find(visitor.browser, order_id).proofs
    if index not in range(len(proofs)):
        raise nothing_here()
    return Response(proofs[index], "image/jpeg")


@routes.add("GET", "/api/shop/{order_id}/files.zip")
async def read_shop_files(app: Services, visitor: Visitor, order_id: str) -> Response:
    making = app.shop.find(visitor.browser, order_id)
    if making.archive is None:
        raise Refusal("not-now", making.failure or _("Making the files…"))
    headers = saved_as(f"{making.file_name} shop", "shop", ".zip")
    return Response(making.archive, "application/zip", headers=headers)


def _progress(making: Making) -> ShopProgress:
    return ShopProgress(
        id=making.id,
        components=making.names,
        warnings=making.warnings,
        made=len(making.proofs),
        is_ready=making.archive is not None,
        failure=making.failure,
    )
