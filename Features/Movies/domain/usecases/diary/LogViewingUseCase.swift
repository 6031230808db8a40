import CoreDomain

/// Adds a viewing to each film, which is today's unless the draft says otherwise.
struct LogViewingUseCase: Sendable {
    let diary: any DiaryRepository
    let time: any TimeSource

    func execute(
        _ movieIDs: [Int],
        _ draft: ViewingDraft
    ) async -> Result<[DiaryEntry], MoviesError> {
        await diary.write(as: { entries in .logged(entries.map(\.movie)) }) { stores in
            try movieIDs.map { try log(draft, of: $0, in: stores) }
        }
    }

    private func log(
        _ draft: ViewingDraft,
        of movieID: Int,
        in stores: DiaryStores
    ) throws -> DiaryEntry {
        let today = time.today
        let history = try stores.updateHistory(of: movieID) { history in
            var viewing = Viewing(day: today)
            try draft.apply(to: &viewing, today: today)
            viewing.isRewatch = draft.isRewatch ?? history.hasViewing(onOrBefore: viewing.day)
            history.log(viewing, today: today)
        }

        // Ids only rise, so the new viewing has the highest.
        let newID = history.viewings.compactMap(\.id).reduce(0, max)
        return try history.entry(ofViewing: newID)
    }
}
