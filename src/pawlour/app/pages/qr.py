"""QR codes."""

import io


def qr_svg(link: str) -> str:
    import segno  # Not at the top: the static site has no use for it.

    svg = io.BytesIO()
    segno.make_qr(link, error="m").save(svg, kind="svg", light="#fff", omitsize=True)
    return svg.getvalue().decode()
