# Prints a Markdown page without what mentions one of `names`, which is a pattern in lower case.
#
# It leaves out the sentence, list item, table row or line of code that has the mention. A section
# goes as a whole if its heading has one, or if it holds the line <!-- only in this app -->. So does
# a table, a code block or a section of which nothing is left.

function mentions(text) {
    return tolower(text) ~ ("(^|[^a-z])(" names ")")
}

function without_sentences(text,    kept, end, sentence) {
    while (text != "") {
        end = match(text, /[.?!][ \n]/) ? RSTART + 1 : length(text)
        sentence = substr(text, 1, end)
        text = substr(text, end + 1)
        if (!mentions(sentence)) kept = kept sentence
    }
    sub(/ $/, "\n", kept)
    return kept
}

# A block is the run of lines between two blank ones. Its parts are kept or left out one by one.
function end_part() {
    if (kind == "prose") part = without_sentences(part)
    else if (mentions(part)) part = ""

    if (part != "") kept_parts++
    block = block part
    part = ""
}

function end_block(    frame_parts) {
    end_part()
    # A table's two heading lines, and a code block's two fences, are nothing by themselves.
    frame_parts = (kind == "table" || kind == "code") ? 2 : 0
    if (kept_parts > frame_parts) body = body gap block
    block = ""
    kind = ""
    gap = "\n"
    kept_parts = 0
}

function end_section(next_level,    has_subsections) {
    end_block()
    has_subsections = next_level > level
    if (heading != "" && !skipped_level && (body != "" || has_subsections)) {
        printf "%s%s\n%s", separator, heading, body
        separator = "\n"
    }
    if (next_level <= skipped_level) skipped_level = 0
    body = ""
}

function kind_of(line) {
    if (line ~ /^```/) return "code"
    if (line ~ /^\|/) return "table"
    return line ~ /^(- |[0-9]+\. )/ ? "list" : "prose"
}

kind != "code" && /^#+ / {
    end_section(length($1))
    heading = $0
    level = length($1)
    if (!skipped_level && mentions(heading)) skipped_level = level
    next
}

kind != "code" && /^<!-- only in this app -->$/ {
    if (!skipped_level) skipped_level = level
    next
}

kind != "code" && /^$/ {
    end_block()
    next
}

{
    if (kind != "code" && /^```/) {
        # A comment may stand right above a code block.
        follows_text = kind != ""
        end_block()
        if (follows_text) gap = ""
    }
    is_closing_fence = kind == "code" && /^```/
    if (kind == "") kind = kind_of($0)

    continues_part = kind == "prose" || (kind == "list" && kind_of($0) != "list")
    if (!continues_part) end_part()
    part = part $0 "\n"
    if (is_closing_fence) end_block()
}

END { end_section(0) }
