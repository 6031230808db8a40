import CoreDatabase

enum StatementSchema {
    static let migrations: [Migration] = []
    static let undoable: [String] = []
}
