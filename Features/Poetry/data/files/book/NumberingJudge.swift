/// Decides which numerals start a poem, and which only number the parts of one.
struct NumberingJudge {
    /// Few poems have this many parts, and few numbered collections have fewer poems.
    private static let longSeries = 10
    /// A book is a numbered collection when it has this many such poems for each titled one.
    private static let numberedPoemsPerTitle = 3
    /// A longer stanza is a poem in itself, as a sonnet is.
    private static let longestStanza = 12
    /// Fewer stanzas than this may be of one length by chance.
    private static let fewestEqualStanzas = 4

    let sections: [BookSection]
    let contents: Contents
    let spacing: BookSpacing
    let titlePage: TitlePage

    /// Returns the index of each section whose numeral starts a poem.
    func poemStarts(by rule: SplitRule) -> Set<Int> {
        switch rule {
        case .auto: likelyPoemStarts()
        case .numbers: Set(sections.indices.filter { sections[$0].numeralIndex != nil })
        case .titles, .none: Set(sections.indices.filter { title(ofSectionAt: $0) != nil })
        }
    }

    private func likelyPoemStarts() -> Set<Int> {
        let candidates = NumberedSeries.all(in: sections).filter { !numbersStanzas($0) }
        let longSeriesCount = candidates.map(\.count).filter { $0 >= Self.longSeries }.reduce(0, +)
        let titledCount = sections.count(where: isTitledPoem)
        let isNumberedBook = longSeriesCount >= titledCount * Self.numberedPoemsPerTitle

        let seriesOfPoems = candidates.filter { series in
            let isWholeBook = series.count > titledCount && hasNoPoemAbove(series)
            let isLong = isNumberedBook && series.count >= Self.longSeries
            return isWholeBook || isLong || hasTitlesOfPoems(series)
        }
        return Set(seriesOfPoems.flatMap(\.sectionIndices))
    }

    private func isTitledPoem(_ section: BookSection) -> Bool {
        guard section.numeralIndex == nil, section.gap >= spacing.titleGap else { return false }

        let hasTitle = section.headings.contains { $0.kind == .title && !titlePage.has($0) }
        return hasTitle && section.isInVerse
    }

    /// Whether each number has one stanza, and nearly all are of one length, as in an ode.
    private func numbersStanzas(_ series: NumberedSeries) -> Bool {
        guard series.count >= Self.fewestEqualStanzas, titles(in: series).isEmpty else {
            return false
        }

        let bodies = series.sectionIndices.map { sections[$0].body }
        guard let usualLength = bodies.map(\.lineCount).mostCommon else { return false }

        let stanzaCount = bodies.count { body in
            body.count == 1 && body.lineCount == usualLength && body.isMostlyVerse
        }
        return usualLength <= Self.longestStanza && stanzaCount * 4 >= series.count * 3
    }

    /// Whether the numbers follow the title page or a preface, and so are the book's own.
    private func hasNoPoemAbove(_ series: NumberedSeries) -> Bool {
        guard let parent = series.parent else { return true }

        let isInVerse = series.sectionIndices.contains { sections[$0].isInVerse }
        return titlePage.has(parent) || (parent.kind == .preface && isInVerse)
    }

    private func hasTitlesOfPoems(_ series: NumberedSeries) -> Bool {
        let titles = titles(in: series)
        let firstLines = series.sectionIndices.compactMap { sections[$0].body.first?.firstLine }
        let keys = titles.map(\.key) + firstLines.map(TitleText.key)
        if keys.count(where: contents.lists) * 2 > series.count {
            return true
        }
        if series.parent?.key.hasPrefix("sonnets") == true {
            return true
        }

        // The contents list a long poem, but not its titled parts.
        guard series.parent.map({ contents.lists($0.key) }) != true else { return false }

        let gap = series.sectionIndices.dropFirst().map { sections[$0].gap }.mostCommon ?? .max
        return titles.count * 4 >= series.count && gap >= spacing.titleGap
    }

    private func titles(in series: NumberedSeries) -> [BookHeading] {
        series.sectionIndices.compactMap(title)
    }

    /// The title that stands beside or below a section's numeral.
    private func title(ofSectionAt index: Int) -> BookHeading? {
        guard let numeralIndex = sections[index].numeralIndex else { return nil }
        return sections[index].headings[numeralIndex...].first { $0.kind == .title }
    }
}
