"""The OpenAPI description as a page, where each route can be tried. It needs no network."""

from collections.abc import Mapping
from typing import Any

from lusoria.native.server.pages import frame
from lusoria.ui.markup import Content, Markup, el
from lusoria.ui.widgets import field, row, select

Json = Mapping[str, Any]


def reference(description: Json) -> frame.WebPage:
    groups: dict[str, list[Markup]] = {}
    for path, methods in description["paths"].items():
        for method, operation in methods.items():
            drawn = _operation(method.upper(), path, operation, description)
            groups.setdefault(operation["tags"][0], []).append(drawn)
    files = el(
        "p",
        "To generate a client, use ",
        el("a", "the OpenAPI description", href="/openapi.json"),
        ", or ",
        el("a", "that of the maze alone", href="/swagger/api/swagger.json"),
        ". For gRPC there is ",
        el("a", "maze.proto", href="/maze.proto"),
        ".",
    )
    sections = (
        el("div", frame.panel(tag, el("div", operations)), id=tag.lower().replace(" ", "-"))
        for tag, operations in groups.items()
    )
    objects = (_object(*named) for named in description["components"]["schemas"].items())
    content = files, sections, frame.panel("The maze’s objects", objects)
    return frame.WebPage("Routes", el("div", content, class_="live-prose"))


def _operation(method: str, path: str, operation: Json, description: Json) -> Markup:
    schemes = description["components"]["securitySchemes"]
    keys = (
        field("Authorization", "Authorization", "", placeholder=schemes[name]["description"])
        for needed in operation.get("security", ())
        for name in needed
    )
    form = el(
        "form",
        row(
            keys,
            map(_parameter, operation.get("parameters", ())),
            el("button", "Send", class_="button"),
        ),
        el("output"),
        data_try=path,
        data_method=method,
    )
    statuses = (
        (el("dt", status), el("dd", response["description"], _body(response)))
        for status, response in operation["responses"].items()
    )
    summary = el(
        "summary", el("code", el("b", method), " ", path), el("span", operation["summary"])
    )
    return el("details", summary, el("dl", statuses, class_="keys"), form, class_="live-route")


def _parameter(parameter: Json) -> Markup:
    name, choices = parameter["name"], parameter["schema"].get("enum")
    label = f"{name}: {parameter['description']}"
    if choices:
        return select(label, name, {choice: choice for choice in choices}, choices[0])
    return field(label, name, "")


def _body(response: Json) -> Content:
    schema = response.get("content", {}).get("application/json", {}).get("schema")
    return (" ", _kind(schema)) if schema else None


def _object(name: str, schema: Json) -> Markup:
    keys = (
        (el("dt", el("code", key)), el("dd", _kind(held), ". ", held.get("description")))
        for key, held in schema["properties"].items()
    )
    return el("div", el("h3", name), el("dl", keys, class_="keys"), id=name, class_="form")


def _kind(schema: Json) -> Content:
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return el("a", name, href=f"#{name}")
    if "items" in schema:
        return "list of ", _kind(schema["items"])
    if "anyOf" in schema:
        return " or ".join(each["type"] for each in schema["anyOf"])
    return ", ".join(schema.get("enum", [schema["type"]]))
