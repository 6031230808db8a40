import CoreDomain

/// Pairs a film's arriving viewings with its stored ones, by link or else by day.
///
/// A stored viewing pairs by day only once, so two viewings on one day stay two.
struct ViewingPairing {
    private var indexByLink: [String: Int] = [:]
    private var unlinkedIndices: [CalendarDay?: [Int]] = [:]
    /// The stored viewings whose links are not among the arriving ones.
    private var linkedIndices: [CalendarDay?: [Int]] = [:]

    init(stored: [Viewing], arriving: [Viewing]) {
        let arrivingLinks = Set(arriving.compactMap(\.link))
        // The order is reversed so that `popLast` gives a day's first viewing first.
        for (index, viewing) in stored.enumerated().reversed() {
            guard let link = viewing.link else {
                unlinkedIndices[viewing.day, default: []].append(index)
                continue
            }
            if arrivingLinks.contains(link) {
                indexByLink[link] = index
            } else {
                linkedIndices[viewing.day, default: []].append(index)
            }
        }
    }

    /// Returns the index of the stored viewing that this one repeats, or else `newIndex`.
    mutating func index(for viewing: Viewing, ifNew newIndex: Int) -> Int {
        if let link = viewing.link, let index = indexByLink[link] {
            return index
        }
        let unlinkedIndex = unlinkedIndices[viewing.day]?.popLast()
        guard let link = viewing.link else {
            let sameDayIndex = unlinkedIndex ?? linkedIndices[viewing.day]?.popLast()
            return sameDayIndex ?? newIndex
        }
        let index = unlinkedIndex ?? newIndex
        indexByLink[link] = index
        return index
    }
}
