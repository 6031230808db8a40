/// Gives each genre one spelling, so that the statistics add up.
enum Genre {
    /// The genres that IMDb or TMDB gives to many films.
    static let common = [
        "Action", "Adventure", "Animation", "Biography", "Comedy", "Crime", "Documentary", "Drama",
        "Family", "Fantasy", "History", "Horror", "Music", "Musical", "Mystery", "Noir", "Romance",
        "Science Fiction", "Sport", "Thriller", "War", "Western",
    ]

    private static let spellings = [
        "sci_fi": "Science Fiction",
        "sci-fi": "Science Fiction",
        "science fiction": "Science Fiction",
        "film_noir": "Noir",
        "film-noir": "Noir",
        "animated": "Animation",
        "historical": "History",
        "sports": "Sport",
        "tv movie": "TV Movie",
    ]

    /// Returns `Science Fiction` for `sci_fi` or `Sci-Fi`, and `Drama` for `DRAMA`.
    static func standardName(of written: String) -> String {
        let lowercased = written.lowercased()
        let capitalized = lowercased.prefix(1).uppercased() + lowercased.dropFirst()
        return spellings[lowercased] ?? capitalized
    }
}
