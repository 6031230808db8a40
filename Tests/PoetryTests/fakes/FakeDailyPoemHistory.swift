import CoreDomain

@testable import Poetry

/// Keeps each poem's last turn in memory.
struct FakeDailyPoemHistory: DailyPoemHistory {
    let table: PoemTable

    func poem(on day: CalendarDay) async -> Result<Poem?, PoetryError> {
        table.access { $0.firstPoem(with: .on(day)) }
    }

    func lastTurns() async -> Result<Set<LastTurn>, PoetryError> {
        table.access { contents in Set(contents.poems.map(contents.lastTurn)) }
    }

    func candidate(for day: CalendarDay, with turn: LastTurn) async -> Result<Poem?, PoetryError> {
        table.access { $0.firstPoem(with: turn) }
    }

    func assign(_ day: CalendarDay, toAnyPoemWith turn: LastTurn) async -> Result<
        Poem?, PoetryError
    > {
        table.access { contents in
            if contents.firstPoem(with: .on(day)) == nil, let poem = contents.firstPoem(with: turn)
            {
                contents.lastDays[poem.id] = day
            }
            return contents.firstPoem(with: .on(day))
        }
    }
}

extension PoemTable.Contents {
    fileprivate func lastTurn(of poem: Poem) -> LastTurn {
        lastDays[poem.id].map(LastTurn.on) ?? .never
    }

    fileprivate func firstPoem(with turn: LastTurn) -> Poem? {
        poems.first { lastTurn(of: $0) == turn }
    }
}
