import CoreDomain

/// Gives today's poem if it is short enough, and else a short one that stands in for the day.
struct ChooseShortPoemUseCase: Sendable {
    let chooseTodaysPoem: ChooseTodaysPoemUseCase
    let listPoems: ListPoemsUseCase
    let findPoem: FindPoemUseCase
    let time: any TimeSource

    func execute(maxLines: Int?) async -> Result<Poem, PoetryError> {
        await .catching {
            let todaysPoem = try await chooseTodaysPoem.execute().get()
            guard let maxLines, todaysPoem.lineCount > maxLines else { return todaysPoem }

            let listings = try await listPoems.execute(.wholeLibrary).get()
            let shortIDs = listings.filter { $0.lineCount <= maxLines }.map(\.id.text)
            guard !shortIDs.isEmpty else { throw PoetryError.nothingThatShort(maxLines: maxLines) }

            // Ids are in no order of poet or title, so taking them in turn gives a varied round.
            let turn = abs(time.today.ordinal) % shortIDs.count
            return try await findPoem.execute(shortIDs.sorted()[turn]).get()
        }
    }
}
