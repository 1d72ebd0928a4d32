; Filled rectangles in the view.

        .global fill_rectangle
        .globalzp right_x, top_line, bottom_line, ink, other_ink
