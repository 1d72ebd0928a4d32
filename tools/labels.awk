# For the scripts that read ld65's labels into label[]: spill.awk and sizes.awk.

function hex(text,    value, i) {
    for (i = 1; i <= length(text); i++)
        value = value * 16 + index("0123456789ABCDEF", substr(text, i, 1)) - 1
    return value
}

function free_in(area) {
    return label[area "_SIZE"] - (label[area "_LAST"] - label[area "_START"])
}
