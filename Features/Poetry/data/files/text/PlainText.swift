import CoreDomain

/// Reads one poem that has its title and poet in the top lines.
///
///     Dusk
///     by John Clare
///
///     The hedge is white
///
/// A line that is not plainly a poet stays in the poem, and the user is asked for the name. Each
/// `take…` function removes from `lines` what it returns.
struct PlainText {
    /// A shorter row of dashes may be a part of the verse.
    private static let shortestUnderline = 3

    let request: ImportRequest

    /// - Parameters:
    ///   - knownTitle: A title that the caller has taken off the top, such as a Markdown heading.
    ///   - mayGuessPoet: Whether a name counts when nothing marks it as the poet's.
    func record(
        in text: ArraySlice<String>,
        knownTitle: String? = nil,
        mayGuessPoet: Bool = true
    ) -> PoemDTO {
        var lines = text.trimmed
        var header = takeLabelledLines(from: &lines)
        header.title = header.title ?? knownTitle
        if header.title == nil, let exported = exportedRecord(in: lines) {
            return exported
        }

        header.title = header.title ?? takeTitle(from: &lines)
        header.author = header.author ?? takePoet(from: &lines, allowsBareName: false)
        header.author = header.author ?? takeSignature(from: &lines)

        if mayGuessPoet, let title = header.title {
            // A bare name under the title counts if no poet is known, or if it repeats that poet.
            if header.author == nil || lines.first == header.author {
                header.author = takePoet(from: &lines, allowsBareName: true) ?? header.author
            }
            if header.author == nil, request.author == nil,
                let both = Byline.titleAndPoet(in: title)
            {
                return PoemDTO(title: both.title, author: both.author, lines: lines.dedented)
            }
        }

        let author = header.author.map(PoetName.withoutDates)
        return PoemDTO(title: header.title, author: author, lines: lines.dedented)
    }

    /// Reads the form that an export writes: a title, `by` and the poet, and a blank line.
    func exportedRecord(in lines: ArraySlice<String>) -> PoemDTO? {
        var rest = lines
        guard let title = rest.popFirst(),
            let byline = rest.popFirst(),
            rest.popFirst() == "",
            let poet = Byline.poet(inStrictByline: byline),
            agreesWithUser(poet)
        else { return nil }
        return PoemDTO(title: title, author: poet, lines: Array(rest))
    }

    /// Takes lines such as `Title: Dusk` and `Author: John Clare`, in any order.
    private func takeLabelledLines(from lines: inout ArraySlice<String>) -> PoemHeader {
        var header = PoemHeader()
        while let line = lines.first {
            if let title = Byline.labelledTitle(in: line) {
                header.title = title
            } else if let poet = Byline.labelledPoet(in: line) {
                header.author = poet
            } else {
                break
            }
            lines = lines.dropFirst().trimmed
        }
        return header
    }

    /// The first line is a title when an underline, the poet or a blank line follows it.
    private func takeTitle(from lines: inout ArraySlice<String>) -> String? {
        guard let first = lines.first, let second = lines.dropFirst().first else { return nil }

        if second.count >= Self.shortestUnderline, second.trimmed.allSatisfy("=-".contains) {
            lines = lines.dropFirst(2).trimmed
            return first
        }
        if !second.isEmpty, startsWithClearByline(lines.dropFirst(2)) {
            // The title runs over two lines.
            lines = lines.dropFirst(2)
            return "\(first.trimmed) \(second.trimmed)"
        }

        var linesBelow = lines.dropFirst()
        let isAbovePoet = takePoet(from: &linesBelow, allowsBareName: true) != nil
        // Someone who gives another title expects a first stanza of one line to stay.
        let expectedTitle = request.title(replacing: first)?.trimmed.lowercased()
        let standsAlone = second.isEmpty && expectedTitle == first.trimmed.lowercased()
        guard isAbovePoet || standsAlone else { return nil }

        lines = lines.dropFirst().trimmed
        return first
    }

    /// Whether the lines start with `by John Clare` and a blank line.
    private func startsWithClearByline(_ lines: ArraySlice<String>) -> Bool {
        guard let byline = lines.first, lines.dropFirst().first == "" else { return false }
        guard let poet = Byline.poet(inStrictByline: byline) else { return false }
        return PoetName.isName(poet) && agreesWithUser(poet)
    }

    private func takePoet(from lines: inout ArraySlice<String>, allowsBareName: Bool) -> String? {
        var rest = lines.trimmed
        guard var line = rest.popFirst()?.trimmed else { return nil }

        // A title page may set "by" on a line of its own.
        if line.lowercased() == "by" {
            rest = rest.trimmed
            line = "by " + (rest.popFirst() ?? "")
        }

        var poet = Byline.labelledPoet(in: line)
        if poet == nil {
            let standsAlone = rest.first == ""
            let guess = guessPoet(
                in: line,
                standsAlone: standsAlone,
                allowsBareName: allowsBareName
            )
            poet = guess.flatMap { name in agreesWithUser(name) ? name : nil }
        }
        guard let poet else { return nil }

        lines = rest.trimmed
        return poet
    }

    private func guessPoet(in line: String, standsAlone: Bool, allowsBareName: Bool) -> String? {
        if let poet = Byline.poet(in: line), standsAlone || PoetName.isName(poet) {
            return poet
        }
        if request.author?.lowercased() == line.lowercased() {
            return line
        }
        guard allowsBareName, standsAlone, line.contains(" "), PoetName.isName(line) else {
            return nil
        }

        // In capitals, a first verse such as `COLD WINDS BLOW` looks just like a name.
        let isInCapitals = line.contains(where: \.isUppercase) && line == line.uppercased()
        return isInCapitals && request.author == nil ? nil : line
    }

    /// Takes a last line such as `— John Clare`.
    private func takeSignature(from lines: inout ArraySlice<String>) -> String? {
        guard let lastLine = lines.last,
            let poet = Byline.signature(in: lastLine),
            PoetName.isName(poet),
            agreesWithUser(poet)
        else { return nil }

        // One word straight under the verse, such as `— Nobody`, may well be the poem's end.
        let isSetApart = lines.dropLast().last == ""
        guard request.author != nil || poet.contains(" ") || isSetApart else { return nil }

        lines = lines.dropLast().trimmed
        return poet
    }

    private func agreesWithUser(_ poet: String) -> Bool {
        PoetName.agrees(poet, with: request.author)
    }
}
