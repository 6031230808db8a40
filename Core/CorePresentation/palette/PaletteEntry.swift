/// One thing that the palette can do or open.
package struct PaletteEntry: Identifiable, Equatable, Sendable {
    /// Tells apart two entries that read the same, such as two equal payments.
    package struct ID: Hashable, Sendable {
        let source: String
        let place: Int
        let wasFound: Bool
    }

    package let title: String
    package let detail: String
    /// The quicker way to do the same, if there is one.
    package let shortcut: String
    /// Whose entry it is: the open screen's, a feature's or the app's.
    package let source: String
    package let perform: @MainActor @Sendable () -> Void
    package private(set) var id = ID(source: "", place: 0, wasFound: false)

    package init(
        title: String,
        detail: String = "",
        shortcut: String = "",
        source: String,
        perform: @escaping @MainActor @Sendable () -> Void
    ) {
        self.title = title
        self.detail = detail
        self.shortcut = shortcut
        self.source = source
        self.perform = perform
    }

    package static func == (lhs: PaletteEntry, rhs: PaletteEntry) -> Bool {
        lhs.id == rhs.id && lhs.title == rhs.title && lhs.detail == rhs.detail
    }

    /// The entries, each with an id of its own.
    static func numbering(_ entries: [PaletteEntry], wasFound: Bool) -> [PaletteEntry] {
        entries.enumerated().map { place, entry in
            var entry = entry
            entry.id = ID(source: entry.source, place: place, wasFound: wasFound)
            return entry
        }
    }
}

/// A feature, as a place in which the palette looks for the user's own things.
package struct PaletteSource: Sendable {
    package typealias Search =
        @Sendable (_ text: String, _ limit: Int) async throws ->
        [PaletteEntry]

    let name: String
    let search: Search

    package init(name: String, search: @escaping Search) {
        self.name = name
        self.search = search
    }
}
