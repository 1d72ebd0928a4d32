; C's stack. Locals are static, so it holds only those arguments that the optimiser has left on it.

        .export c_stack, c_stack_end

        .segment "SPARE_BSS"
c_stack: .res 16
c_stack_end:
