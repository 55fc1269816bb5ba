"""The libraries of the optional extra `rl`."""

from importlib import import_module


def require(library: str, title: str) -> None:
    try:
        import_module(library)
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"This environment needs {title}, which comes with Pawlour's extra 'rl'. "
            "In Pawlour's folder, run: pip install '.[rl]'",
            name=error.name,
        ) from error
