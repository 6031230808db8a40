import CoreDatabase
import CoreDomain

/// A row of `accounts`, joined with its row of `totals`.
struct AccountRecord {
    let id: Int
    let name: String
    let kind: Account.Kind
    let currency: Currency
    let opening: Int
    let openedOn: CalendarDay
    let closed: Bool
    let movement: Int

    init(_ row: Row) throws {
        id = try row["id"]
        name = try row["name"]
        kind = try row["kind"]
        currency = try row["currency"]
        opening = try row["opening"]
        openedOn = try row["opened_on"]
        closed = try row["closed"]
        movement = try row["movement"]
    }

    func entity() -> Account {
        Account(
            id: id,
            name: name,
            kind: kind,
            opening: Money(opening, currency),
            openedOn: openedOn,
            isClosed: closed,
            movement: movement
        )
    }
}
