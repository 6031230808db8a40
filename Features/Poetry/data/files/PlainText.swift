import CoreDomain

/// One poem with its title and poet in the top lines. What is not plainly a poet is left for the user to give.
enum PlainText {
    /// `title` is one that the caller has already taken off the top, such as a Markdown heading.
    /// `mayGuess` is whether a name that nothing marks as the poet's counts. It never does above a signature.
    static func record(
        in text: ArraySlice<String>,
        title: String? = nil,
        mayGuess: Bool = true,
        request: ImportRequest
    )
        -> PoemDTO
    {
        var lines = text.trimmed
        var (labelled, author) = takeLabels(from: &lines)
        labelled = labelled ?? title
        if labelled == nil, let exported = exported(lines, request: request) { return exported }
        let top = labelled ?? takeTitle(from: &lines, request: request)
        author = author ?? takePoet(from: &lines, isUnderTitle: false, request: request)
        author = author ?? takeSignature(&lines, request: request)
        if top != nil, mayGuess, author == nil || lines.first == author {
            author = takePoet(from: &lines, isUnderTitle: true, request: request) ?? author
        }
        if author == nil, request.author == nil, mayGuess,
            let (title, poet) = top.flatMap(titleAndPoet)
        {
            return PoemDTO(title: title, author: poet, lines: lines.dedented)
        }
        return PoemDTO(title: top, author: author.map(Byline.withoutDates), lines: lines.dedented)
    }

    /// The form that `export` writes, which needs no guessing: a title, `by` and the poet, and a blank line.
    static func exported(_ lines: ArraySlice<String>, request: ImportRequest) -> PoemDTO? {
        let top = Array(lines.prefix(3))
        guard top.count == 3, top[1].hasPrefix("by "), top[2].isEmpty,
            let poet = Byline.poet(after: top[1]),
            Byline.agrees(poet, with: request.author)
        else { return nil }
        return PoemDTO(title: top[0], author: poet, lines: Array(lines.dropFirst(3)))
    }

    private static func takeLabels(from lines: inout ArraySlice<String>) -> (
        title: String?, author: String?
    ) {
        var found: (title: String?, author: String?)
        while let line = lines.first {
            let title = Byline.value(of: ["title"], in: line)
            let author = Byline.value(of: ["author", "poet", "by"], in: line)
            guard title ?? author != nil else { break }
            found = (title ?? found.title, author ?? found.author)
            lines = lines.dropFirst().trimmed
        }
        return found
    }

    /// The first line is a title when a blank line, an underline or the poet follows it. It may run over two lines.
    private static func takeTitle(from lines: inout ArraySlice<String>, request: ImportRequest)
        -> String?
    {
        guard let first = lines.first, let second = lines.dropFirst().first else { return nil }
        let isUnderlined = second.count >= 3 && second.trimmed.allSatisfy("=-".contains)
        let rest = lines.dropFirst(isUnderlined ? 2 : 1)
        var afterPoet = rest
        let isAbovePoet = takePoet(from: &afterPoet, isUnderTitle: true, request: request) != nil
        // Someone who gives a title expects a first stanza of one line to stay.
        let standsAlone =
            second.isEmpty
            && (request.title ?? first).trimmed.lowercased() == first.trimmed.lowercased()
        let below = Array(lines.dropFirst(2).prefix(2))
        if !isUnderlined, !second.isEmpty, below.count == 2, below[1].isEmpty,
            below[0].hasPrefix("by "),
            let poet = Byline.poet(after: below[0]), Byline.isName(poet),
            Byline.agrees(poet, with: request.author)
        {
            lines = lines.dropFirst(2)
            return "\(first.trimmed) \(second.trimmed)"
        }
        guard isUnderlined || isAbovePoet || standsAlone else { return nil }
        lines = rest.trimmed
        return first
    }

    private static func takePoet(
        from lines: inout ArraySlice<String>,
        isUnderTitle: Bool,
        request: ImportRequest
    )
        -> String?
    {
        var rest = lines.trimmed
        guard var line = rest.popFirst()?.trimmed else { return nil }
        if line.lowercased() == "by" {
            rest = rest.trimmed
            line = "by " + (rest.popFirst() ?? "")
        }
        let standsAlone = rest.first?.isEmpty == true
        let byline = Byline.poet(after: line).flatMap {
            standsAlone || Byline.isName($0) ? $0 : nil
        }
        // In capitals, a first verse looks just like a name.
        let isDoubtful =
            request.author == nil && line.contains(where: \.isUppercase)
            && line == line.uppercased()
        let isBareName =
            request.author?.lowercased() == line.lowercased()
            || isUnderTitle && standsAlone && line.contains(" ") && Byline.isName(line)
                && !isDoubtful
        let guess = (byline ?? (isBareName ? line : nil)).flatMap {
            Byline.agrees($0, with: request.author) ? $0 : nil
        }
        guard let poet = Byline.value(of: ["author", "poet", "by"], in: line) ?? guess else {
            return nil
        }
        lines = rest.trimmed
        return poet
    }

    private static func takeSignature(_ lines: inout ArraySlice<String>, request: ImportRequest)
        -> String?
    {
        guard let poet = lines.last.flatMap(Byline.signature), Byline.isName(poet),
            Byline.agrees(poet, with: request.author),
            // One word straight under the verse may well be its end.
            request.author != nil || poet.contains(" ") || lines.dropLast().last == ""
        else { return nil }
        lines = lines.dropLast().trimmed
        return poet
    }

    /// `The Raven by Edgar Allan Poe`, but not `Death by Water` or `Stopping by Woods on a Snowy Evening`.
    private static func titleAndPoet(in line: String) -> (String, String)? {
        guard let by = line.ranges(of: " by ").last else { return nil }
        let (title, poet) = (line[..<by.lowerBound].trimmed, line[by.upperBound...].trimmed)
        guard poet.contains(" "), Byline.isName(poet) else { return nil }
        return (title.hasSuffix(",") ? String(title.dropLast()) : title, Byline.withoutDates(poet))
    }
}
