"""Plain ipywidgets as a still picture, from the state that their notebook recorded."""

from collections.abc import Callable, Mapping
from typing import Any

from markupsafe import Markup

from ludomath.draw.markup import join, tag
from ludomath.draw.outputs import output_html

Models = Mapping[str, Mapping[str, Any]]


def children(models: Models, model_id: str) -> list[str]:
    return [child.removeprefix("IPY_MODEL_") for child in models[model_id]["state"].get("children", ())]


def packed_panel(models: Models, model_id: str) -> dict[str, Any] | None:
    """What `hosts.packing` left, if this widget is a panel."""
    if "ludomath-panel" not in models[model_id]["state"].get("_dom_classes", ()):
        return None
    return dict(models[children(models, model_id)[-1]]["state"]["packed"]) or None


def still_widget(model: Mapping[str, Any], outputs: Callable[[list[Any]], Markup]) -> Markup:
    """One widget that is not a box. `outputs` draws what an Output widget holds."""
    state, kind = model["state"], model["model_name"].removesuffix("Model")
    value, label = state.get("value"), state.get("description", "")
    if kind == "Output":
        return outputs(state.get("outputs", []))
    if kind in ("HTML", "HTMLMath"):
        return join(label, Markup(value))
    if kind == "Label":
        return output_html({"text/latex": value})
    if kind == "Image" and model.get("buffers"):
        return output_html({f"image/{state.get('format', 'png')}": model["buffers"][0]["data"]})
    if kind in ("Button", "ToggleButton"):
        return tag("button", label, disabled=True)
    if "_options_labels" in state:
        places = state["index"] if isinstance(state["index"], list) else [state["index"]]
        value = ", ".join(state["_options_labels"][place] for place in places if place is not None)
    if isinstance(value, bool):
        field = tag("input", type="checkbox", checked=value, disabled=True)
    elif kind in ("IntSlider", "FloatSlider"):
        bounds = {name: state[name] for name in ("min", "max", "step")}
        field = join(tag("input", type="range", **bounds, value=value, disabled=True), " ", value)
    else:
        field = tag(
            "input", type="text", value=kind if value is None or kind == "Password" else value, disabled=True
        )
    return tag("label", label, " ", field)
