"""Values as SVG and HTML, styled by one stylesheet."""
