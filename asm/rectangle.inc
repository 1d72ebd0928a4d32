; Filled rectangles in the view.

        .global fill_rectangle
        .globalzp top_line, bottom_line, ink
