import CoreDatabase
import CoreDomain

struct SQLiteRememberedAnswerStore: RememberedAnswerStore {
    let connection: Connection

    func answers(for account: Account, layout: String) throws -> [StatementAnswer] {
        try connection.rows(
            "SELECT * FROM statement_answers WHERE account_id = \(account.id) AND layout = \(layout)"
        ) {
            try StatementAnswer($0["topic"], typed: $0["answer"])
        }
    }

    func remember(_ answer: StatementAnswer, for account: Account, layout: String) throws {
        try connection.execute(
            """
            INSERT INTO statement_answers (account_id, layout, topic, answer)
            VALUES (\(account.id), \(layout), \(answer.topic), \(answer.text))
            ON CONFLICT DO UPDATE SET answer = excluded.answer WHERE answer != excluded.answer
            """
        )
    }
}

extension StatementAnswer.Topic: SQLConvertible {}
