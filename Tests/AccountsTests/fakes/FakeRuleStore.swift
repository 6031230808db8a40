@testable import Accounts

struct FakeRuleStore: RuleStore {
    let storage: FakeStorage

    func all() -> [Rule] {
        storage.tables.rules
    }

    func add(_ rule: Rule) -> Rule {
        storage.lasting.lastRuleID += 1
        var added = rule
        added.id = storage.lasting.lastRuleID
        storage.tables.rules.append(added)
        return added
    }

    func delete(_ rule: Rule) {
        storage.tables.rules.removeAll { $0.id == rule.id }
    }
}
