import CoreDomain

/// What a user must be told about the rates behind converted amounts.
struct ConversionNotes: Equatable, Sendable {
    /// A rate, and a day that it served.
    struct Use: Equatable, Sendable {
        let rate: ExchangeRate
        let day: CalendarDay
    }

    /// The notes of amounts that needed no rate.
    static let none = ConversionNotes([])

    /// How each currency was converted on the last day that it had to be.
    let latest: [Conversion]
    /// For each pair, the last day that had only a stale rate.
    let stale: [Use]
    /// For each pair, the first day that an undated rate served before it was set.
    let backdated: [Use]
    let hasSyncedRates: Bool

    init(_ conversions: [Conversion]) {
        let oldestFirst = conversions.sorted { first, second in
            first.day == second.day ? first.from < second.from : first.day < second.day
        }
        let uses = oldestFirst.flatMap { conversion in
            conversion.rates.map { Use(rate: $0, day: conversion.day) }
        }
        let staleUses = uses.filter { use in use.rate.isStale(on: use.day) }
        let earlyUses = uses.filter { use in use.day < use.rate.date }

        latest = Self.last(of: oldestFirst, forEach: \.from)
        stale = Self.last(of: staleUses, forEach: \.rate.pair)
        backdated = Self.last(of: earlyUses.reversed(), forEach: \.rate.pair)
        hasSyncedRates = uses.contains(where: \.rate.isSynced)
    }

    /// The last item that has each key, in order of the keys.
    private static func last<Item, Key: Hashable & Comparable>(
        of items: [Item],
        forEach key: (Item) -> Key
    ) -> [Item] {
        let groups = Dictionary(grouping: items, by: key)
        return groups.keys.sorted().compactMap { groups[$0]?.last }
    }
}
