name: ludomath
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.13
  - beautifulsoup4>=4.13
  - ipykernel>=6.29
  - ipywidgets>=8.1
  - jinja2>=3.1
  - jupyterlab>=4.2
  - markdown-it-py>=3
  - markupsafe>=2.1
  - matplotlib-base>=3.9
  - mdit-py-plugins>=0.4
  - nbclient>=0.10
  - nbformat>=5.10
  - numba>=0.60
  - numpy>=2
  - openpyxl>=3.1
  - platformdirs>=4
  - pygments>=2.17
  - scipy>=1.13
  - sympy>=1.13
  - tqdm>=4.66
  - nodejs # brings npm, which fetches what an export embeds
  - pip
  - pip:
      - --editable .
