/// Finds a poem's own title among the headings above it.
///
///     SONGS OF THE HEDGE      a group's title
///
///     DUSK                    the poem's title
///
///     In the Old Manner       a subtitle
struct TitleFinder {
    let contents: Contents
    let spacing: BookSpacing
    let titlePage: TitlePage

    /// `next` is the first heading after the poem's text.
    func titleIndex(in headings: [BookHeading], next: BookHeading?) -> Int? {
        let beforeParts = headings.prefix { heading in
            heading.kind != .part || standsAlone(part: heading)
        }
        let possible = beforeParts.indices.filter { canBeTitle(headings[$0]) }

        // The book's title, or a poet's name with dates, gives way to any title below it.
        let ofPoems = possible.filter { index in
            let heading = headings[index]
            return contents.lists(heading.key)
                || !(titlePage.isTitle(heading) || heading.hasLifeDates)
        }
        let candidates = ofPoems.isEmpty ? possible : ofPoems

        // What stands above the widest gap is left over from an earlier page.
        let widestGap = candidates.map { headings[$0].gap }.max()
        guard let first = candidates.first(where: { headings[$0].gap == widestGap }) else {
            return nil
        }

        let ownTitle = candidates.last { index in
            let heading = headings[index]
            return contents.lists(heading.key)
                || (index > first && isTitle(heading, under: headings[first], next: next))
        }
        return ownTitle ?? first
    }

    /// Whether a heading is a poem's title under a group's, and not a subtitle under a poem's.
    private func isTitle(_ heading: BookHeading, under top: BookHeading, next: BookHeading?) -> Bool
    {
        guard Byline.poet(in: heading.words) == nil, !heading.words.hasPrefix("(") else {
            return false
        }

        let isUnderGroup = top.gap > spacing.titleGap
        guard spacing.setsTitlesApart else {
            let isInCapitals = BookLine.isInCapitals(heading.words)
            return isUnderGroup || isInCapitals == BookLine.isInCapitals(top.words)
        }

        let isSetLikeTheNext = heading.gap == next?.gap && next?.kind == .title
        return heading.gap > spacing.stanzaGap
            && (heading.gap >= spacing.titleGap || isUnderGroup || isSetLikeTheNext)
    }

    /// A numbered title that starts no poem is a part's, as `II. A GAME OF CHESS` is.
    private func canBeTitle(_ heading: BookHeading) -> Bool {
        switch heading.kind {
        case .title, .preface:
            heading.numeral == nil && !titlePage.namesPoet(heading) && !heading.isByline
        case .part: standsAlone(part: heading)
        case .numeral, .division, .notes, .end: false
        }
    }

    /// `L'Envoi` may be a poem of its own, but `Canto II` never is.
    private func standsAlone(part: BookHeading) -> Bool {
        guard !part.key.contains(" "), part.gap >= spacing.titleGap else { return false }
        return part.gap >= BookHeading.wideGap || contents.lists(part.key)
    }
}
