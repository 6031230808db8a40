import CoreFiles

/// Reads Trakt's JSON as the table that its CSV would be, so that one set of rules serves both.
///
///     [{"watched_at": "2025-03-13T12:09:00.000Z",
///       "movie": {"title": "Alien", "year": 1979, "ids": {"trakt": 295, "imdb": "tt0078748"}}}]
enum TraktJSON {
    private struct RecordDTO: Decodable {
        struct Title: Decodable {
            let title: String?
            let year: Int?
            let ids: IDs
        }

        struct IDs: Decodable {
            let trakt: Int?
            let imdb: String?
            let tmdb: Int?
        }

        enum CodingKeys: String, CodingKey {
            case movie, show, rating
            case watchedAt = "watched_at"
            case lastWatchedAt = "last_watched_at"
            case ratedAt = "rated_at"
            case listedAt = "listed_at"
        }

        let movie: Title?
        let show: Title?
        let rating: Int?
        let watchedAt: String?
        let lastWatchedAt: String?
        let ratedAt: String?
        let listedAt: String?

        /// The values that it has, under the names of their columns.
        var cells: [String: String] {
            let subject = movie ?? show
            let all: [String: String?] = [
                "title": subject?.title,
                "year": subject?.year?.description,
                "type": show == nil ? "movie" : "show",
                "trakt_id": subject?.ids.trakt?.description,
                "imdb_id": subject?.ids.imdb,
                "tmdb_id": subject?.ids.tmdb?.description,
                "rating": rating?.description,
                "watched_at": watchedAt ?? lastWatchedAt,
                "rated_at": ratedAt,
                "listed_at": listedAt,
            ]
            return all.compactMapValues(\.self)
        }
    }

    /// Every record has an id under this key, so the first piece of the file shows one.
    static func isStart(of stream: TextStream) throws -> Bool {
        try stream.peek().contains("\"trakt\":".utf8)
    }

    /// A record that cannot be read becomes a row without a title, and is listed as skipped.
    static func table(from stream: TextStream, name: String) throws -> DiaryTable {
        var records: [[String: String]] = []
        try stream.forEachRecord(of: RecordDTO.self) { record, number in
            guard number <= DiaryTable.mostRows else {
                throw MoviesError.tooManyRows(file: name, limit: DiaryTable.mostRows)
            }
            if case .value(let value) = record {
                records.append(value.cells)
            } else {
                records.append([:])
            }
        }

        let header = Set(records.flatMap(\.keys)).sorted()
        let rows = [header] + records.map { record in header.map { record[$0] ?? "" } }
        let lines = rows.enumerated().map { number, cells in
            DiaryTable.Line(number: number, cells: cells)
        }
        return try DiaryTable(lines, name: name)
    }
}
