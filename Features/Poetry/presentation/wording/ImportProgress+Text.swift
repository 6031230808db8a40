import CoreDomain

extension WorkProgress {
    /// Puts the progress of an import or a sync into words.
    init(_ progress: ImportProgress) {
        switch progress {
        case .readingFiles:
            self.init("Reading")
        case .saving(let poems):
            self.init("Saving", done: poems.done, of: poems.total)
        case .listingPoets:
            self.init("Asking for the list of poets")
        case .fetching(let poet, let poets, titles: nil):
            self.init(poet, done: poets.done, of: poets.total)
        case .fetching(let poet, let poets, let titles?):
            let label = "\(poet), title \(titles.done + 1) of \(titles.total)"
            self.init(label, done: poets.done, of: poets.total)
        }
    }
}
