import CoreDomain

/// The poems of poetrydb.org.
struct PoetryDBPoems: ObtainPoems {
    /// Only poets and titles that the service has listed are asked for, so an empty reply is a gap.
    private static let nothingFound = "PoetryDB found no such poem."

    let client: PoetryDBClient

    func poets() async -> Result<[String], PoetryError> {
        await .catching { try await client.authors() }
    }

    func poems(
        by poet: String,
        onTitle: @Sendable (ProgressCount) -> Void
    ) async -> Result<PoemBatch, PoetryError> {
        await .catching {
            switch try await client.fetch(PoetryDBEndpoints.poems(by: poet)) {
            case .records(let records):
                return batch(of: records, by: poet, askedFor: "The poems of \(poet)")
            case .failed:
                // The server cannot send the largest poets whole before its time is up.
                return try await fetchTitleByTitle(poet, onTitle: onTitle)
            }
        }
    }

    func randomPoem(by poet: String, maxLines: Int?) async -> Result<Poem?, PoetryError> {
        let batch = await poems(by: poet) { _ in }
        return batch.map { $0.randomPoem(maxLines: maxLines) }
    }

    private func fetchTitleByTitle(
        _ poet: String,
        onTitle: @Sendable (ProgressCount) -> Void
    ) async throws(Fault) -> PoemBatch {
        let place = "The poems of \(poet)"
        let records: [PoetryDBEndpoints.Title?]
        switch try await client.fetch(PoetryDBEndpoints.titles(by: poet)) {
        case .failed(let reason):
            return PoemBatch(skipped: [.notFetched(place, reason: reason)])
        case .records(let found) where found.isEmpty:
            return PoemBatch(skipped: [.notFetched(place, reason: Self.nothingFound)])
        case .records(let found):
            records = found
        }

        var batch = PoemBatch()
        for record in records where record == nil {
            batch.skipped.append(.unreadable("A record of \(poet)", reason: "It has no title."))
        }

        let titles = Set(records.compactMap { $0?.title }).sorted()
        for (index, title) in titles.enumerated() {
            onTitle(ProgressCount(done: index, total: titles.count))
            batch.append(try await fetchPoems(by: poet, titled: title))
        }
        return batch
    }

    private func fetchPoems(by poet: String, titled title: String) async throws(Fault) -> PoemBatch
    {
        let place = "“\(title)” by \(poet)"
        switch try await client.fetch(PoetryDBEndpoints.poems(by: poet, titled: title)) {
        case .records(let records):
            let wanted = records.filter { isNotAnother($0?.title, than: title) }
            return batch(of: wanted, by: poet, askedFor: place)
        case .failed(let reason):
            return PoemBatch(skipped: [.notFetched(place, reason: reason)])
        }
    }

    private func batch(of records: [PoemDTO?], by poet: String, askedFor place: String) -> PoemBatch
    {
        let wanted = records.filter { isNotAnother($0?.author, than: poet) }
        guard !wanted.isEmpty else {
            return PoemBatch(skipped: [.notFetched(place, reason: Self.nothingFound)])
        }

        var batch = PoemBatch()
        for record in wanted {
            if let record {
                batch.append(from: "“\(record.title ?? "")” by \(poet)", record.toPoem)
            } else {
                batch.skipped.append(
                    .unreadable("A record of \(poet)", reason: "It is not a poem.")
                )
            }
        }
        return batch
    }

    /// A term that went as a pattern can bring other poems along. A record that lacks the field is
    /// kept, so that it is reported and not lost.
    private func isNotAnother(_ field: String?, than wanted: String) -> Bool {
        field == nil || field == wanted
    }
}
