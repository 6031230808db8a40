/// How many blank lines a book puts above its titles, and above its stanzas.
struct BookSpacing {
    /// A heading that comes this often with no room above it names a speaker in a dialogue.
    private static let fewestSpeeches = 3
    private static let commonTitles: Set<String> = ["song", "sonnet", "epigram", "fragment"]

    let stanzaGap: Int
    /// This equals `stanzaGap` in a book that gives its titles no more room than its stanzas.
    let titleGap: Int
    private let speakers: Set<String>

    init(of sections: [BookSection]) {
        let stanzaGaps = sections.flatMap { $0.body.dropFirst().map(\.gap) }
        let stanzaGap = max(1, stanzaGaps.mostCommon ?? 1)

        // The first section has the title page above it, and so tells nothing of the others.
        let telling = sections.dropFirst().filter { section in
            !section.headings.contains { $0.kind == .notes || $0.kind == .preface }
        }
        let loneHeadings = telling.filter { $0.headings.count == 1 }.flatMap(\.headings)
        let titles = loneHeadings.filter { $0.kind == .title }
        let crowdedTitles = titles.filter { $0.gap <= stanzaGap }
        let speakers = Self.speakers(among: crowdedTitles)

        let titleGaps = titles.map(\.gap).filter { $0 > stanzaGap }
        let sectionGaps = telling.map(\.gap).filter { $0 > stanzaGap }
        let wideGaps = titleGaps.count > 1 ? titleGaps : sectionGaps

        // Refrains and signatures pass for titles too, so a third with room above them is enough.
        let crowdedCount = crowdedTitles.count { !speakers.contains($0.key) }
        let isSpaced = wideGaps.count * 2 > crowdedCount

        self.stanzaGap = stanzaGap
        self.speakers = speakers
        titleGap = isSpaced ? wideGaps.mostCommon ?? stanzaGap : stanzaGap
    }

    var setsTitlesApart: Bool { titleGap > stanzaGap }

    /// Whether a title has room enough above it to end a poem whose own title had `poemGap`.
    /// One line too few is taken for the typist's slip.
    func isRoomy(_ gap: Int, afterPoemWith poemGap: Int) -> Bool {
        guard setsTitlesApart else { return true }
        return gap > stanzaGap && gap >= min(titleGap, poemGap) - 1
    }

    func isSpeaker(_ heading: BookHeading) -> Bool {
        heading.gap <= max(stanzaGap, titleGap - 1) && speakers.contains(heading.key)
    }

    private static func speakers(among titles: [BookHeading]) -> Set<String> {
        let repeated = Dictionary(grouping: titles, by: \.key).filter { _, headings in
            headings.count >= fewestSpeeches
        }
        return Set(repeated.keys).subtracting(commonTitles)
    }
}

extension [Int] {
    /// The value that comes most often, or the smallest of several such.
    var mostCommon: Int? {
        let counts = Dictionary(grouping: self, by: \.self).mapValues(\.count)
        let highestCount = counts.values.max()
        return counts.filter { $0.value == highestCount }.keys.min()
    }
}
