"""How a notebook shows a value. This is the only call from a lower layer to a higher one."""


class Displayed:
    """A value that a notebook shows as a picture or a table. None means "not in this format"."""

    def _repr_svg_(self) -> str | None:
        from distlearn.analysis.pictures.notebook import svg_of

        return svg_of(self)

    def _repr_html_(self) -> str | None:
        from distlearn.analysis.pictures.notebook import html_of

        return html_of(self)
