import CoreDomain
import CoreFiles

/// Reads Trakt's JSON as the table that its CSV would be, so that one set of rules serves both.
///
///     [{"watched_at": "2025-03-13T12:09:00.000Z",
///       "movie": {"title": "Alien", "year": 1979, "ids": {"trakt": 295, "imdb": "tt0078748"}}}]
///
/// Simkl's backup has much the same records, in arrays under `movies`, `shows` and `anime`.
enum TraktJSON {
    /// Simkl writes some numbers as text.
    private struct NumberDTO: Decodable {
        let text: String

        init(from decoder: any Decoder) throws {
            text = try Lenient<Int>(from: decoder).value?.description ?? String(from: decoder)
        }
    }

    private struct RecordDTO: Decodable {
        struct Title: Decodable {
            let title: String?
            let year: NumberDTO?
            let ids: IDs
        }

        struct IDs: Decodable {
            let trakt: NumberDTO?
            let simkl: NumberDTO?
            let imdb: String?
            let tmdb: NumberDTO?
        }

        enum CodingKeys: String, CodingKey {
            case movie, show, rating, status
            case userRating = "user_rating"
            case watchedAt = "watched_at"
            case lastWatchedAt = "last_watched_at"
            case ratedAt = "rated_at"
            case userRatedAt = "user_rated_at"
            case listedAt = "listed_at"
            case addedToWatchlistAt = "added_to_watchlist_at"
        }

        let movie: Title?
        let show: Title?
        let rating: NumberDTO?
        let userRating: NumberDTO?
        let status: String?
        let watchedAt: String?
        let lastWatchedAt: String?
        let ratedAt: String?
        let userRatedAt: String?
        let listedAt: String?
        let addedToWatchlistAt: String?

        /// The values that it has, under the names of their columns.
        var cells: [String: String] {
            let subject = movie ?? show
            let all: [String: String?] = [
                "title": subject?.title,
                "year": subject?.year?.text,
                "type": show == nil ? "movie" : "show",
                "trakt_id": subject?.ids.trakt?.text,
                "simkl_id": subject?.ids.simkl?.text,
                "imdb_id": subject?.ids.imdb,
                "tmdb_id": subject?.ids.tmdb?.text,
                "rating": (rating ?? userRating)?.text,
                "status": status,
                "watched_at": watchedAt ?? lastWatchedAt,
                "rated_at": ratedAt ?? userRatedAt,
                "listed_at": listedAt ?? addedToWatchlistAt,
            ]
            return all.compactMapValues(\.self)
        }
    }

    /// One record, or Simkl's whole backup.
    private struct EntryDTO: Decodable {
        enum Group: CodingKey, CaseIterable {
            case movies, shows, anime
        }

        /// The cells of each record.
        let rows: [[String: String]]

        init(from decoder: any Decoder) throws {
            let container = try decoder.container(keyedBy: Group.self)
            guard !container.allKeys.isEmpty else {
                rows = [try RecordDTO(from: decoder).cells]
                return
            }
            let records = try Group.allCases.flatMap { group in
                try container.decodeIfPresent([Lenient<RecordDTO>].self, forKey: group) ?? []
            }
            rows = records.map { record in record.value?.cells ?? [:] }
        }
    }

    /// Every record has an id under the site's name, so the first piece of the file shows one.
    static func isStart(of stream: TextStream) throws -> Bool {
        let start = try stream.peek()
        return ["\"trakt\":", "\"simkl\":"].contains { key in start.contains(key.utf8) }
    }

    /// A record that cannot be read becomes a row without a title, and is listed as skipped.
    static func table(from stream: TextStream, name: String) throws -> DiaryTable {
        var records: [[String: String]] = []
        try stream.forEachRecord(of: EntryDTO.self) { record, _ in
            if case .value(let value) = record {
                records += value.rows
            } else {
                records.append([:])
            }
            guard records.count <= DiaryTable.mostRows else {
                throw MoviesError.tooManyRows(file: name, limit: DiaryTable.mostRows)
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
