-- Which object file and segment each byte of a program belongs to, from the linker's map.

-- Returns a list of { module, segment, first, last } for "race" or "front".
return function(program)
    local pieces, starts, module = {}, {}, nil
    for line in io.lines("build/" .. program .. ".map") do
        module = line:match("([%w_]+)%.o%)?:$") or module
        local segment, offset, size = line:match("^%s+(%S+)%s+Offs=(%x+)%s+Size=(%x+)")
        if segment then
            offset, size = tonumber(offset, 16), tonumber(size, 16)
            table.insert(pieces, { module = module, segment = segment, first = offset, last = offset + size - 1 })
        end
        local name, start = line:match("^(%S+)%s+(%x+)%s+%x+%s+%x+%s+%x+$")
        if name then
            starts[name] = tonumber(start, 16)
        end
    end
    for _, piece in ipairs(pieces) do
        piece.first, piece.last = piece.first + starts[piece.segment], piece.last + starts[piece.segment]
    end
    return pieces
end
