import CoreDatabase

/// Joins IMDb's crews to its names and gives films their directors, inside one transaction.
///
/// Both files have over ten million rows. Only the numbers of the wanted ones are held in memory,
/// and the rows themselves go to temporary tables.
struct IMDbDirectors {
    /// An id is two letters and a number, as in `tt0078748` and `nm0000631`.
    private static let prefixLength = 2

    private let connection: Connection
    private var wantedFilms: Set<Int> = []
    private var wantedPeople: Set<Int> = []

    init(_ connection: Connection) throws {
        self.connection = connection
        try connection.execute(
            """
            CREATE TEMP TABLE film_directors (
                imdb TEXT, billing INTEGER, person INTEGER, PRIMARY KEY (imdb, billing)
            ) WITHOUT ROWID
            """
        )
        try connection.execute("CREATE TEMP TABLE names (person INTEGER PRIMARY KEY, name TEXT)")
        wantedFilms = Set(
            try connection.values(
                """
                SELECT CAST(substr(imdb, \(Self.prefixLength + 1)) AS INTEGER) FROM movies
                WHERE imdb IS NOT NULL AND directors IS NULL
                """
            ) as [Int]
        )
    }

    /// Takes a row of `title.crew.tsv`.
    mutating func addCrew(_ row: Fields) throws {
        let imdb = row.text(.imdb)
        guard let film = Self.number(in: imdb[...]), wantedFilms.contains(film) else { return }

        let statement = try connection.prepare("REPLACE INTO film_directors VALUES (?, ?, ?)")
        for (billing, id) in row.text(.directors).split(separator: ",").enumerated() {
            guard let person = Self.number(in: id) else {
                throw SkippedRow.Reason.unreadable(.imdbID, value: String(id))
            }
            wantedPeople.insert(person)
            try statement.execute(imdb, billing, person)
        }
    }

    /// Takes a row of `name.basics.tsv`, once all the crews are in.
    func addName(_ row: Fields) throws {
        guard let person = Self.number(in: row.text(.personID)[...]), wantedPeople.contains(person)
        else { return }
        let statement = try connection.prepare("REPLACE INTO names VALUES (?, nullif(?, ''))")
        try statement.execute(person, row.text(.personName))
    }

    /// `change` is an id from `FactChanges`.
    func apply(as change: Int) throws {
        try FactChanges(connection).keepIMDbFacts(
            ofFilms: """
                SELECT id FROM movies
                WHERE \(sql: .isFromEarlierWrite)
                    AND directors IS NULL AND +imdb IN (SELECT imdb FROM film_directors)
                """,
            for: change
        )
        try connection.execute(
            """
            UPDATE movies SET directors = (
                SELECT group_concat(name, char(10))
                FROM film_directors CROSS JOIN names USING (person)
                WHERE film_directors.imdb = movies.imdb
            )
            WHERE directors IS NULL AND imdb IN (SELECT imdb FROM film_directors)
            """
        )
        try connection.execute("DROP TABLE film_directors")
        try connection.execute("DROP TABLE names")
    }

    private static func number(in id: Substring) -> Int? {
        Int(id.dropFirst(prefixLength))
    }
}
