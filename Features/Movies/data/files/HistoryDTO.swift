import CoreDomain

/// A viewing in the app's own JSON.
private struct ViewingDTO: Codable {
    let date: String?
    let rating: Double?
    let note: String?
    let rewatch: Bool?
    let tags: String?
    let link: String?

    init(_ viewing: Viewing) {
        date = viewing.day?.description
        rating = viewing.rating?.stars
        note = viewing.note
        rewatch = viewing.isRewatch
        tags = viewing.tags
        link = viewing.link
    }
}

/// A film's place on a named list in the app's own JSON.
private struct ListingDTO: Codable {
    let name: String
    let description: String?
    let position: Int
    let note: String?

    init(_ listing: DiaryRow.Listing) {
        name = listing.listName
        description = listing.listDescription.nonBlank
        position = listing.position
        note = listing.note.nonBlank
    }

    var listing: DiaryRow.Listing {
        DiaryRow.Listing(
            listName: name,
            listDescription: description ?? "",
            position: position,
            note: note ?? ""
        )
    }
}

/// The keys of a film in the app's own JSON. Those of its facts are ones that `FilmDTO` reads.
private enum HistoryKey: String, CodingKey {
    case title, year, runtime, directors, cast, genres, overview, rating, viewings, lists
    case otherTitle = "original_title"
    case imdb = "imdb_id"
    case tmdb = "tmdb_id"
    case letterboxd = "letterboxd_uri"
    case watchlistedOn = "watchlisted_on"
    case ratedOn = "rated_on"
}

/// Writes a film and its history as the app's own JSON.
struct ExportedHistoryDTO: Encodable {
    let history: History
    let listings: [DiaryRow.Listing]

    func encode(to encoder: any Encoder) throws {
        let facts = history.movie.facts
        var container = encoder.container(keyedBy: HistoryKey.self)
        try container.encode(facts.title, forKey: .title)
        try container.encodeIfPresent(facts.otherTitle, forKey: .otherTitle)
        try container.encode(facts.year, forKey: .year)
        try container.encodeIfPresent(facts.ids.imdb, forKey: .imdb)
        try container.encodeIfPresent(facts.ids.tmdb, forKey: .tmdb)
        try container.encodeIfPresent(facts.ids.letterboxd, forKey: .letterboxd)
        try container.encodeIfPresent(facts.runtime, forKey: .runtime)
        try container.encode(facts.directors, forKey: .directors)
        try container.encode(facts.cast, forKey: .cast)
        try container.encode(facts.genres, forKey: .genres)
        try container.encodeIfPresent(facts.overview, forKey: .overview)

        try container.encode(history.watchlistedOn?.description, forKey: .watchlistedOn)
        try container.encode(history.rating?.stars, forKey: .rating)
        try container.encode(history.ratedOn?.description, forKey: .ratedOn)
        try container.encode(history.viewings.map(ViewingDTO.init), forKey: .viewings)
        if !listings.isEmpty {
            try container.encode(listings.map(ListingDTO.init), forKey: .lists)
        }
    }
}

/// Reads a film and its history from the app's own JSON.
struct HistoryDTO: Decodable {
    let film: FilmDTO
    private let watchlistedOn: String?
    private let rating: Double?
    private let ratedOn: String?
    private let viewings: [ViewingDTO]
    private let lists: [ListingDTO]

    init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: HistoryKey.self)
        film = try FilmDTO(from: decoder)
        watchlistedOn = try container.decodeIfPresent(String.self, forKey: .watchlistedOn)
        rating = try container.decodeIfPresent(Double.self, forKey: .rating)
        ratedOn = try container.decodeIfPresent(String.self, forKey: .ratedOn)
        viewings = try container.decode([ViewingDTO].self, forKey: .viewings)
        lists = try container.decodeIfPresent([ListingDTO].self, forKey: .lists) ?? []
    }

    func row() throws(SkippedRow.Reason) -> DiaryRow {
        let viewings = try viewings.map(Self.readViewing)
        return try DiaryRow(
            facts: film.fields.facts(),
            watchlistedOn: Self.readDay(watchlistedOn),
            rating: Self.readRating(rating),
            ratedOn: Self.readDay(ratedOn),
            viewings: viewings,
            listings: lists.map(\.listing),
            isFromBackup: true
        )
    }

    private static func readViewing(_ dto: ViewingDTO) throws(SkippedRow.Reason) -> Viewing {
        try Viewing(
            day: readDay(dto.date),
            rating: readRating(dto.rating),
            note: dto.note ?? "",
            isRewatch: dto.rewatch ?? false,
            tags: dto.tags ?? "",
            link: dto.link
        )
    }

    private static func readDay(_ text: String?) throws(SkippedRow.Reason) -> CalendarDay? {
        guard let text else { return nil }
        guard let day = CalendarDay(text) else { throw .unreadable(.date, value: text) }
        return day
    }

    private static func readRating(_ stars: Double?) throws(SkippedRow.Reason) -> Rating? {
        guard let stars else { return nil }
        guard let rating = Rating(String(stars), outOf: Rating.mostStars) else {
            throw .unreadable(.rating, value: String(stars))
        }
        return rating
    }
}
