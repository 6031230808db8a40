enum Genre {
    /// One spelling for what sources write as `sci_fi`, `Sci-Fi` or `Science Fiction`, so that statistics add up.
    static func name(_ written: String) -> String {
        let lower = written.lowercased()
        return spellings[lower] ?? lower.prefix(1).uppercased() + lower.dropFirst()
    }

    private static let spellings = [
        "sci_fi": "Science Fiction", "sci-fi": "Science Fiction",
        "science fiction": "Science Fiction",
        "film_noir": "Noir", "film-noir": "Noir", "animated": "Animation", "historical": "History",
        "sports": "Sport",
        "tv movie": "TV Movie",
    ]
}
