"""Runs Transformers or CTranslate2 in their own environment.

It reads one JSON job from each line of stdin, and prints one line with the seconds and the output.
"""

import json
import sys
import tempfile
import time
from collections.abc import Callable
from typing import Any

Tokens = list[int]
Job = dict[str, Any]


def transformers_decoder(model_name: str, threads: int, int8: bool) -> Callable[[Job], Any]:
    import torch
    import transformers

    torch.set_num_threads(threads)
    model: Any = transformers.T5ForConditionalGeneration.from_pretrained(model_name)
    if int8:
        # T5 reads the type of `wo`'s weight, which a quantised layer does not have.
        layers = {
            name
            for name, module in model.named_modules()
            if isinstance(module, torch.nn.Linear) and not name.endswith(".wo")
        }
        quantization: Any = torch.ao.quantization
        model = quantization.quantize_dynamic(model, layers, torch.qint8)

    def decode(inputs: Tokens, length: int) -> Tokens:
        with torch.inference_mode():
            lengths = {"min_new_tokens": length, "max_new_tokens": length}
            tokens: Tokens = model.generate(torch.tensor([inputs]), **lengths)[0, 1:].tolist()
        return tokens

    return lambda job: [decode(inputs, length) for inputs, length in job["passes"]]


def transformers_batch_decoder(model_name: str, threads: int) -> Callable[[Job], Any]:
    import torch
    import transformers

    torch.set_num_threads(threads)
    model: Any = transformers.T5ForConditionalGeneration.from_pretrained(model_name)

    def decode(job: Job) -> list[Tokens]:
        with torch.inference_mode():
            lengths = {"min_new_tokens": job["length"], "max_new_tokens": job["length"]}
            rows: list[Tokens] = model.generate(torch.tensor(job["rows"]), **lengths).tolist()
        return [row[1:] for row in rows]

    return decode


def _converted(model_name: str, threads: int, int8: bool) -> tuple[Any, Any]:
    """Converts the model for CTranslate2, and returns the translator and the tokenizer."""
    import ctranslate2
    import transformers

    with tempfile.TemporaryDirectory() as folder:
        ctranslate2.converters.TransformersConverter(model_name).convert(folder, force=True)
        kind = "int8" if int8 else "float32"
        translator = ctranslate2.Translator(folder, compute_type=kind, intra_threads=threads)
    return translator, transformers.AutoTokenizer.from_pretrained(model_name)


def ctranslate2_asker(model_name: str, threads: int) -> Callable[[Job], Any]:
    translator, tokenizer = _converted(model_name, threads, int8=True)

    def answer(questions: list[tuple[Tokens, int]]) -> None:
        """Decodes the questions as one batch. Each row stops after its own number of steps."""
        longest = max(steps for _, steps in questions)
        translator.translate_batch(
            [tokenizer.convert_ids_to_tokens(inputs) for inputs, _ in questions],
            beam_size=1,
            min_decoding_length=longest,
            max_decoding_length=longest,
            callback=lambda token: token.step + 1 >= questions[token.batch_id][1],
        )

    return lambda job: list(map(answer, job["rounds"]))


def ctranslate2_decoder(model_name: str, threads: int, int8: bool) -> Callable[[Job], Any]:
    translator, tokenizer = _converted(model_name, threads, int8)

    def decode(inputs: Tokens, length: int) -> Tokens:
        [result] = translator.translate_batch(
            [tokenizer.convert_ids_to_tokens(inputs)],
            beam_size=1,
            max_input_length=0,
            min_decoding_length=length,
            max_decoding_length=length,
        )
        tokens: Tokens = tokenizer.convert_tokens_to_ids(result.hypotheses[0])
        return tokens

    return lambda job: [decode(inputs, length) for inputs, length in job["passes"]]


def transformers_trainer(
    model_name: str, threads: int, rank: int, frozen_layers: int, bfloat16: bool = False
) -> Callable[[Job], Any]:
    import peft
    import torch
    import transformers

    torch.set_num_threads(threads)
    base: Any = transformers.T5ForConditionalGeneration.from_pretrained(
        model_name, dropout_rate=0.0
    )
    frozen = tuple(f"encoder.block.{number}." for number in range(frozen_layers))
    adapted = [
        name
        for name, module in base.named_modules()
        if isinstance(module, torch.nn.Linear) and ".block." in name and not name.startswith(frozen)
    ]
    model = peft.get_peft_model(base, peft.LoraConfig(r=rank, target_modules=adapted))
    trained = [weight for weight in model.parameters() if weight.requires_grad]
    optimizer = torch.optim.AdamW(trained, lr=1e-4, fused=True)

    def step(job: Job) -> float:
        """Makes one update from all of the job's batches, none of which has padding."""
        total = 0.0
        for inputs, targets in job["batches"]:
            labels = torch.tensor(targets)
            with torch.autocast("cpu", torch.bfloat16, enabled=bfloat16):
                loss = model(input_ids=torch.tensor(inputs), labels=labels).loss * labels.numel()
            loss.backward()
            total += loss.item()
        optimizer.step()
        optimizer.zero_grad()
        return total

    return step


def main() -> None:
    results, sys.stdout = sys.stdout, sys.stderr  # Keeps the libraries' prints out of the results.
    work = globals()[sys.argv[1]](**json.loads(sys.argv[2]))
    for line in sys.stdin:
        started = time.perf_counter()
        output = work(json.loads(line))
        seconds = time.perf_counter() - started
        print(json.dumps([seconds, output]), file=results, flush=True)


if __name__ == "__main__":
    main()
