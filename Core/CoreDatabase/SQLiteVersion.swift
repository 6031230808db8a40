import CSQLite
import CoreDomain

/// A version of the SQLite library.
struct SQLiteVersion: CustomStringConvertible {
    /// The schemas use `STRICT` tables, which came with 3.37.0.
    static let oldestSupported = SQLiteVersion(number: 3_037_000)

    static var installed: SQLiteVersion { SQLiteVersion(number: Int(sqlite3_libversion_number())) }

    /// SQLite's own numbering, in which 3.40.1 is 3_040_001.
    let number: Int

    var description: String {
        let major = number / 1_000_000
        let minor = number / 1000 % 1000
        let patch = number % 1000
        return "\(major).\(minor).\(patch)"
    }

    /// Refuses an older library, which would report a sound file as damaged.
    func checkIsSupported() throws(Fault) {
        guard number >= Self.oldestSupported.number else {
            throw Fault(
                "\(AppName.title) needs SQLite \(Self.oldestSupported) or later, "
                    + "and found \(self).",
                remedy: "Upgrade the system's SQLite library."
            )
        }
    }
}
