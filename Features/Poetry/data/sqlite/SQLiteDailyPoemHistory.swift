import CoreDatabase
import CoreDomain

/// Keeps each poem's last turn in the `last_day` column, which is NULL until it has had one.
struct SQLiteDailyPoemHistory: DailyPoemHistory {
    /// A large prime, so that the poems of two days in a row are far apart in the library.
    private static let stride = 7919

    let database: Database

    func poem(on day: CalendarDay) async -> Result<Poem?, PoetryError> {
        await database.read { connection in
            try PoemRows.poems(where: "last_day = \(day)", in: connection).first
        }
    }

    func lastTurns() async -> Result<Set<LastTurn>, PoetryError> {
        await database.read { connection in
            let turns = try connection.rows("SELECT DISTINCT last_day FROM poems") { row in
                let day: CalendarDay? = try row["last_day"]
                return day.map(LastTurn.on) ?? .never
            }
            return Set(turns)
        }
    }

    func candidate(for day: CalendarDay, with turn: LastTurn) async -> Result<Poem?, PoetryError> {
        let number = candidateNumber(for: day, with: turn)
        return await database.read { connection in
            try PoemRows.poems(where: "number = (\(sql: number))", in: connection).first
        }
    }

    func assign(
        _ day: CalendarDay,
        toAnyPoemWith turn: LastTurn
    ) async -> Result<Poem?, PoetryError> {
        let number = candidateNumber(for: day, with: turn)
        return await database.write { connection in
            try connection.execute(
                """
                UPDATE poems SET last_day = \(day)
                WHERE number = (\(sql: number))
                    AND NOT EXISTS (SELECT 1 FROM poems WHERE last_day = \(day))
                """
            )
            return try PoemRows.poems(where: "last_day = \(day)", in: connection).first
        }
    }

    private func candidateNumber(for day: CalendarDay, with turn: LastTurn) -> SQL {
        let hasTurn: SQL =
            switch turn {
            case .never: "last_day ISNULL"
            case .on(let lastDay): "last_day = \(lastDay)"
            }
        let count: SQL = "SELECT max(1, count(*)) FROM poems WHERE \(sql: hasTurn)"
        return """
            SELECT number FROM poems WHERE \(sql: hasTurn) ORDER BY number
            LIMIT 1 OFFSET \(abs(day.ordinal) * Self.stride) % (\(sql: count))
            """
    }
}
