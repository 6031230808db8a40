/// Sections that are numbered one after another: the poems of a book, or the parts of one poem.
struct NumberedSeries {
    /// A series can go on after this many others, such as the parts of its own poems.
    private static let mostOpenSeries = 40

    /// The heading that stands above the first number, or else the last title before it.
    let parent: BookHeading?
    private(set) var sectionIndices: [Int] = []
    private var last: Numeral

    var count: Int { sectionIndices.count }

    static func all(in sections: [BookSection]) -> [NumberedSeries] {
        var all: [NumberedSeries] = []
        var lastTitle: BookHeading?
        var latestIndex: Int?

        for (sectionIndex, section) in sections.enumerated() {
            let headingsAbove = section.headings.prefix(section.numeralIndex ?? .max)
            if let title = headingsAbove.last(where: { $0.kind != .numeral && $0.kind != .part }) {
                lastTitle = title
                latestIndex = nil
            }

            // An outer numeral belongs to its own series, as `XII` does above `1`.
            for numeral in section.headings.compactMap(\.numeral) {
                let index = index(continuedBy: numeral, in: all, latest: latestIndex) ?? all.count
                if index == all.count {
                    all.append(NumberedSeries(parent: lastTitle, last: numeral))
                }
                all[index].sectionIndices.append(sectionIndex)
                all[index].last = numeral
                latestIndex = index
            }
        }
        return all
    }

    private static func index(continuedBy numeral: Numeral, in all: [Self], latest: Int?) -> Int? {
        guard numeral.value > 1 else { return nil }

        let open = all.indices.suffix(mostOpenSeries).filter { index in
            all[index].last.isRoman == numeral.isRoman
        }
        let exact = open.last { all[$0].last.value + 1 == numeral.value }
        if let exact {
            return exact
        }

        // With no title in between, any number is a misprint for the next one.
        if let latest, open.contains(latest) {
            return latest
        }
        return open.last { index in
            (1...Numeral.largestStep).contains(numeral.value - all[index].last.value)
        }
    }
}
