import CoreDomain

/// A film and its history in Satchel's JSON. The film's keys are those that `catalog import` reads.
struct HistoryDTO: Codable {
    private struct ViewingDTO: Codable {
        let date: String?
        let rating: Double?
        let note: String?
        let rewatch: Bool?
        let tags: String?
        let link: String?
    }

    private enum CodingKeys: String, CodingKey {
        case rating, viewings
        case watchlistedOn = "watchlisted_on"
        case ratedOn = "rated_on"
    }

    private let film: FilmDTO
    private let watchlistedOn: String?
    private let rating: Double?
    private let ratedOn: String?
    private let viewings: [ViewingDTO]

    init(_ history: History) {
        film = FilmDTO(history.movie.facts)
        watchlistedOn = history.watchlistedOn?.description
        rating = history.rating?.stars
        ratedOn = history.ratedOn?.description
        viewings = history.viewings.map {
            ViewingDTO(
                date: $0.day?.description,
                rating: $0.rating?.stars,
                note: $0.note,
                rewatch: $0.isRewatch,
                tags: $0.tags,
                link: $0.link
            )
        }
    }

    init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        film = try FilmDTO(from: decoder)
        watchlistedOn = try container.decodeIfPresent(String.self, forKey: .watchlistedOn)
        rating = try container.decodeIfPresent(Double.self, forKey: .rating)
        ratedOn = try container.decodeIfPresent(String.self, forKey: .ratedOn)
        viewings = try container.decode([ViewingDTO].self, forKey: .viewings)
    }

    func encode(to encoder: any Encoder) throws {
        try film.encode(to: encoder)
        var container = encoder.container(keyedBy: CodingKeys.self)
        try container.encode(watchlistedOn, forKey: .watchlistedOn)
        try container.encode(rating, forKey: .rating)
        try container.encode(ratedOn, forKey: .ratedOn)
        try container.encode(viewings, forKey: .viewings)
    }

    func row() throws(Fields.Problem) -> DiaryRow {
        let viewings = try viewings.map { dto throws(Fields.Problem) in
            try Viewing(
                day: Self.day(dto.date),
                rating: Self.rating(dto.rating),
                note: dto.note ?? "",
                isRewatch: dto.rewatch ?? false,
                tags: dto.tags ?? "",
                link: dto.link
            )
        }
        return try DiaryRow(
            facts: film.fields.facts(),
            watchlistedOn: Self.day(watchlistedOn),
            rating: Self.rating(rating),
            ratedOn: Self.day(ratedOn),
            viewings: viewings,
            isFromBackup: true
        )
    }

    private static func day(_ text: String?) throws(Fields.Problem) -> CalendarDay? {
        guard let text else { return nil }
        guard let day = CalendarDay(text) else { throw .unreadable(field: "date", value: text) }
        return day
    }

    private static func rating(_ stars: Double?) throws(Fields.Problem) -> Rating? {
        let text = stars.map { String($0) } ?? ""
        do { return try Rating.read(text) } catch {
            throw .unreadable(field: "rating", value: text)
        }
    }
}
