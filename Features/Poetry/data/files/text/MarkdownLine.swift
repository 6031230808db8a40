import CoreDomain

/// Translates one line of verse to and from Markdown.
enum MarkdownLine {
    /// The HTML that people write in Markdown poems, and the text that it stands for.
    private static let htmlReplacements: KeyValuePairs<String, String> = [
        "&nbsp;": " ",
        "&ensp;": "  ",
        "&emsp;": "\t",
        "&mdash;": "—",
        "&quot;": "\"",
        "&lt;": "<",
        "&gt;": ">",
        "&amp;": "&",
    ]

    /// Other words between angle brackets, such as `<sigh>`, are a part of the verse.
    private static let htmlTags: Set<String> = [
        "a", "b", "blockquote", "br", "center", "cite", "code", "div", "em", "font", "hr", "i",
        "img", "p", "pre", "small", "span", "strong", "sub", "sup", "u",
    ]
    /// Looking no further than this for a tag's end keeps a line of many `<` quick to read.
    private static let longestTag = 300

    private static let alwaysSpecial = "\\`*_[]<>#&~|"
    /// These start a list or underline a heading, as in `- one` and `1. one`.
    private static let specialAtStart = "-+=.)"
    /// `***so***` is bold and italic. A longer run of marks is not emphasis.
    private static let longestEmphasisRun = 3

    /// Markdown would drop the indentation, or take it for code, so it is written as entities.
    static func escaped(_ line: String) -> String {
        let indentation = line.prefix(while: " \t".contains)
        let text = line.dropFirst(indentation.count)
        let firstAfterDigits = text.firstIndex { !$0.isNumber }

        var escaped = indentation.map { $0 == " " ? "&nbsp;" : "&emsp;" }.joined()
        for (index, character) in zip(text.indices, text) {
            let isListMarker = index == firstAfterDigits && specialAtStart.contains(character)
            if isListMarker || alwaysSpecial.contains(character) {
                escaped.append("\\")
            }
            escaped.append(character)
        }
        return escaped
    }

    /// Drops the marks of headings, quotations, emphasis and line breaks: `> **One**<br>` is `One`.
    static func plain(_ line: String) -> String {
        var rest = withoutBlockMarks(line)
        let emphasis = emphasisMarks(in: rest)

        var text = ""
        while let character = rest.first {
            if character == "<", let tag = tag(atStartOf: rest) {
                rest = rest[tag.endIndex...]
                let breaksLine =
                    tag.lowercased().hasPrefix("<br") && !rest.allSatisfy(\.isWhitespace)
                text += breaksLine ? "\n" : ""
                continue
            }
            if character == "&",
                let html = htmlReplacements.first(where: { rest.hasPrefix($0.key) })
            {
                text += html.value
                rest = rest.dropFirst(html.key.count)
                continue
            }

            let isEmphasisMark = emphasis.contains(rest.startIndex)
            rest = rest.dropFirst()
            let isEscape = character == "\\" && rest.first?.isLetter != true
            if isEscape {
                text += rest.prefix(1)
                rest = rest.dropFirst()
            } else if !isEmphasisMark {
                text.append(character)
            }
        }
        return text.trimmed.isEmpty ? "" : text
    }

    /// Finds `<em>`, `</p>` or `<div class="verse">`.
    private static func tag(atStartOf text: Substring) -> Substring? {
        let name = text.dropFirst().drop { $0 == "/" }.prefix(while: \.isLetter)
        guard htmlTags.contains(name.lowercased()),
            let end = text.prefix(longestTag).firstIndex(of: ">")
        else { return nil }
        return text[...end]
    }

    /// Drops the marks of `## Dusk ##` and `> One`, but not of `#1` or `# Song in F#`.
    private static func withoutBlockMarks(_ line: String) -> Substring {
        let marks = line.prefix(while: "#>".contains)
        let rest = line[marks.endIndex...]
        guard !marks.isEmpty, rest.isEmpty || rest.first == " " else { return line[...] }

        let closingMarks = rest.reversed().drop { $0 == " " }.prefix { $0 == "#" }
        let beforeClosing = rest[..<closingMarks.endIndex.base]
        let isClosed = marks.first == "#" && !closingMarks.isEmpty && beforeClosing.last == " "
        return (isClosed ? beforeClosing.dropLast() : rest).dropFirst()
    }

    /// Only marks that pair up around words count, so `Lady C***` and `Mr. ____` stay as they are.
    private static func emphasisMarks(in line: Substring) -> Set<String.Index> {
        var rest = line
        var openRuns: [Substring: Substring] = [:]
        var marks: Set<String.Index> = []

        while let start = rest.firstIndex(where: "*_\\".contains) {
            if line[start] == "\\" {
                rest = rest[start...].dropFirst(2)
                continue
            }

            let run = rest[start...].prefix { $0 == line[start] }
            rest = rest[run.endIndex...]
            guard run.count <= longestEmphasisRun else { continue }

            let before = line[..<start].last
            let after = rest.first
            let canClose = before?.isWhitespace == false && !isInWord(after)
            let canOpen = after?.isWhitespace == false && !isInWord(before)
            if canClose, let opening = openRuns.removeValue(forKey: run) {
                marks.formUnion(opening.indices)
                marks.formUnion(run.indices)
            } else if canOpen {
                openRuns[run] = run
            }
        }
        return marks
    }

    private static func isInWord(_ character: Character?) -> Bool {
        guard let character else { return false }
        return character.isLetter || character.isNumber
    }
}
