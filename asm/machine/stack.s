; C's stack. Locals are static, so it holds only arguments.

        .export c_stack, c_stack_end

        .segment "SPARE_BSS"
c_stack: .res 32
c_stack_end:
